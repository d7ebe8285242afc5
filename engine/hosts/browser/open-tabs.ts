const PREFIX = "keelson tab ";

/** Which tabs of this site are running a game. Each holds a lock, which the browser frees however it ends. */
export class OpenTabs {
  readonly own = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** Undefined where there are no such locks, as on plain HTTP. */
  #open: ReadonlySet<string | undefined> | undefined;

  constructor() {
    const hold = (): void => {
      const left = new Promise((release) => addEventListener("pagehide", release, { once: true }));
      navigator.locks?.request(this.own, () => left).catch(() => {});
    };
    hold();
    // A page that waits behind the Back button is not open, and would otherwise keep its lock.
    addEventListener("pageshow", ({ persisted }) => persisted && hold());
  }

  /** As of the last `look`. If there is no telling, a tab counts as open. */
  has(tab: string): boolean {
    return tab.startsWith(PREFIX) && (this.#open?.has(tab) ?? true);
  }

  async look(): Promise<void> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    this.#open = locks?.held && new Set(locks.held.map(({ name }) => name));
  }
}
