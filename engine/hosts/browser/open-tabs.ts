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
    // A page in the back/forward cache releases its lock, so take it again when the page returns.
    addEventListener("pageshow", ({ persisted }) => persisted && hold());
  }

  /** Whether `tab` was open at the last `refresh`. True if that cannot be known. */
  has(tab: string): boolean {
    return tab.startsWith(PREFIX) && (this.#open?.has(tab) ?? true);
  }

  async refresh(): Promise<void> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    this.#open = locks?.held && new Set(locks.held.map(({ name }) => name));
  }
}
