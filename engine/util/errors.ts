/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  try {
    return error instanceof Error ? error.message : String(error);
  } catch {
    return "a value that cannot be shown";
  }
}

/** Text that may come from a file, cut short and with nothing in it that a terminal would obey. */
export function quotable(text: string, most = 300): string {
  return (text.length > most ? `${text.slice(0, most)}...` : text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");
}
