import type { App } from "../../../runtime/app.ts";
import type { Guard, Page } from "../page.ts";

/** Backs the scene's text field with a real input, which does all the editing. */
export function textField(
  app: App,
  { field, stage }: Page,
  guard: Guard,
): { refresh(): void; focus(): void } {
  let composing = false;
  const caret = (): number =>
    (field.selectionDirection === "backward" ? field.selectionStart : field.selectionEnd) ??
    field.value.length;
  const report = (): void => app.input.changeField(field.value, caret());
  field.oninput = () => guard(report);
  for (const type of ["compositionstart", "compositionend", "blur"])
    field.addEventListener(type, () => {
      composing = type === "compositionstart";
    });

  /** Keeps the input in step with the top scene's field. */
  function refresh(): void {
    const wanted = app.scene?.field;
    // Writing to the input would end a composition, so apply the scene's value only after that.
    if (wanted && field.value !== wanted.value && !composing) {
      const at = wanted.caret ?? wanted.value.length;
      field.value = wanted.value;
      field.setSelectionRange(at, at);
    } else if (wanted?.caret !== undefined && wanted.caret !== caret() && document.activeElement === field) {
      // Poll the caret, since not every browser fires an event when it moves.
      report();
    }
    if (field.hidden === !wanted) return;
    field.hidden = !wanted;
    field.placeholder = wanted?.label ?? "";
    document.body.classList.toggle("typing", wanted !== undefined);
    // A phone's keyboard would cover the game, so there the player must tap to open it.
    if (!wanted) stage.focus();
    else if (!app.touch) field.focus();
  }

  /** Focuses the input, if the scene has a field. */
  function focus(): void {
    refresh();
    if (!field.hidden) field.focus();
  }

  return { refresh, focus };
}
