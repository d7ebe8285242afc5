import type { Terms } from "../../match/terms.ts";
import { PLACE_CHOICES } from "../../places/places.ts";
import type { Row } from "../kit-menu.ts";
import { cycle } from "../page.ts";

interface TermsOwner {
  setTerms(changes: Partial<Terms>): void;
  rollAgain(): void;
}

/** The lobby's rows for the terms of a match, over a network or at one machine. */
export function termRows({ ship, equal }: Terms, match: TermsOwner): Row[] {
  return [
    {
      label: "Ship",
      value: ship,
      hint: "Where you fight. You change ends after each duel.",
      adjust: (by) => match.setTerms({ ship: cycle(PLACE_CHOICES, ship, by) }),
    },
    {
      label: "Traits",
      value: equal ? "equal" : "a roll each",
      hint: "One roll of strength, dexterity and hit points for both, or one each.",
      adjust: () => match.setTerms({ equal: !equal }),
    },
    { label: "Roll again", hint: "New traits for both of you.", press: () => match.rollAgain() },
  ];
}
