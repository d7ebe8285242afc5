import type { App } from "../../../runtime/app.ts";
import type { Page } from "../page.ts";

/** Backs the scene's text field with a real input, which does all the editing. */
export class Field {
  readonly #app: App;
  readonly #page: Page;
  #composing = false;

  constructor(app: App, page: Page, guard: (work: () => void) => void) {
    this.#app = app;
    this.#page = page;
    const { field } = page;
    field.oninput = () => guard(() => this.#report());
    field.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    for (const type of ["compositionend", "blur"]) {
      field.addEventListener(type, () => {
        this.#composing = false;
      });
    }
  }

  /** Keeps the input in step with the top scene's field. */
  refresh(): void {
    const { field, stage } = this.#page;
    const wanted = this.#app.scene?.field;
    // Writing to the input would end a composition, so apply the scene's value only after that.
    if (wanted && field.value !== wanted.value && !this.#composing) {
      const caret = wanted.caret ?? wanted.value.length;
      field.value = wanted.value;
      field.setSelectionRange(caret, caret);
    } else if (
      wanted?.caret !== undefined &&
      wanted.caret !== this.#caret() &&
      document.activeElement === field
    ) {
      // Poll the caret, since not every browser fires an event when it moves.
      this.#report();
    }
    if (field.hidden === !wanted) return;
    field.hidden = !wanted;
    field.placeholder = wanted?.label ?? "";
    document.body.classList.toggle("typing", wanted !== undefined);
    // A phone's keyboard would cover the game, so there the player must tap to open it.
    if (!wanted) stage.focus();
    else if (!this.#app.touch) field.focus();
  }

  /** Focuses the input, if the scene has a field. */
  focus(): void {
    this.refresh();
    if (!this.#page.field.hidden) this.#page.field.focus();
  }

  #caret(): number {
    const { selectionDirection, selectionStart, selectionEnd, value } = this.#page.field;
    return (selectionDirection === "backward" ? selectionStart : selectionEnd) ?? value.length;
  }

  #report(): void {
    this.#app.scene?.field?.change(this.#page.field.value, this.#caret());
  }
}
