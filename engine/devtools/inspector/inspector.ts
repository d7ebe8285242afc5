import { History, type Inspected } from "./history.ts";
import { InspectorScene } from "./scene.ts";

/** An inspector that is attached to one run. */
export interface Inspection {
  readonly history: History;
  open(): void;
}

/** Give one to `Play`, and its key opens a view of the world's state that steps forwards and backwards. */
export class Inspector {
  /** The name of the key that opens and closes it. */
  readonly key: string;

  constructor(key: string) {
    this.key = key;
  }

  /** @internal */
  watch(run: Inspected): Inspection {
    const history = new History(run);
    return { history, open: () => run.app.push(new InspectorScene(run, history, this.key)) };
  }
}
