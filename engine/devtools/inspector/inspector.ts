import { History, type Inspected } from "./history.ts";
import { inspectorScene } from "./scene.ts";

/** Give one to `Play`, and its key opens a view of the world's state that steps forwards and backwards. */
export class Inspector {
  /** The name of the key that opens and closes it. */
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }

  /** @internal */
  watch(run: Inspected): History {
    return new History(run);
  }

  /** @internal */
  open(history: History): void {
    history.run.app.push(inspectorScene(history, this.key));
  }
}
