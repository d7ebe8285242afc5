// A user's paths, as a terminal may show them and as a shell must be given them.

/** @param {string} text @returns {string} With nothing in it that a terminal would obey. */
export function printable(text) {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "?");
}

/**
 * The command that enters `path`. On Windows nothing says which shell is in use, so it suits both cmd
 * and PowerShell, or else gives a line for each.
 * @param {string} path @param {string} platform
 * @returns {string[]}
 */
export function changeDirectory(path, platform = process.platform) {
  if (/^[\w./][\w./-]*$/.test(path)) return [`cd ${path}`];
  if (platform !== "win32") return [`cd '${path.replaceAll("'", "'\\''")}'`];
  // Unlike cmd's cd, pushd also changes the drive.
  const pushd = `pushd "${path}"`;
  if (!/[$`[\]“”„]|^~/.test(path)) return [pushd];
  const literal = `'${path.replace(/^~/, ".\\~").replace(/['‘’‚‛]/g, "$&$&")}'`;
  return [`In PowerShell: cd -LiteralPath ${literal}`, `In cmd: ${pushd}`];
}
