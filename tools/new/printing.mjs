// Escapes a user's paths for a terminal and for a shell.

/** @param {string} text @returns {string} The text with control characters replaced by "?". */
export function printable(text) {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "?");
}

/**
 * The command that enters `path`. On Windows the shell is unknown, so it returns one command that
 * works in both cmd and PowerShell, or else one for each.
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
