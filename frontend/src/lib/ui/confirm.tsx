import { effect } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { address } from "../device/address";
import { t } from "../i18n";
import { Button } from "./button";
import { Sheet } from "./sheet";
import { sheets } from "./sheets";

interface Question {
  title: ComponentChildren;
  text?: ComponentChildren;
  /** The label of the button that goes ahead. */
  yes: string;
}

let answerOpenQuestion: ((yes: boolean) => void) | undefined;

/** Takes back the open question, if there is one, as though it had been answered no. */
export function dismissQuestion(): void {
  answerOpenQuestion?.(false);
}

/** Asks before something that cannot be undone. The answer is no if the sheet or the screen beneath it goes. */
export function confirm(question: Question): Promise<boolean> {
  dismissQuestion();
  return new Promise((resolve) => {
    const root = document.body.appendChild(document.createElement("div"));
    const [screen, beneath] = [address.peek().search, sheets.peek().at(-1)];
    const stopWatching = effect(() => {
      if (address.value.search !== screen || (beneath && !sheets.value.includes(beneath))) answer(false);
    });
    function answer(yes: boolean): void {
      answerOpenQuestion = undefined;
      stopWatching();
      render(null, root);
      root.remove();
      resolve(yes);
    }
    answerOpenQuestion = answer;
    render(
      <Sheet title={question.title} onClose={() => answer(false)}>
        {question.text && <p>{question.text}</p>}
        <div class="button-row">
          <Button name="cancel" onClick={() => answer(false)}>
            {t("common.cancel")}
          </Button>
          <Button name="confirm" look="danger" onClick={() => answer(true)}>
            {question.yes}
          </Button>
        </div>
      </Sheet>,
      root,
    );
  });
}
