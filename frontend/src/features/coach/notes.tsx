import type { ComponentChildren } from "preact";
import { Card } from "../../lib/cards/card";
import { t, tx } from "../../lib/i18n";
import { FORWARD } from "../../lib/ui/arrows";
import { Button } from "../../lib/ui/button";
import { Icon } from "../../lib/ui/icon";
import type { Note, Review } from "../engine/calls";
import { BULB } from "./hint";
import type { useReview } from "./review";
import { MEGABYTES, waitingText } from "./waiting";
import "./notes.css";

const chip = (move: string | null) => move && move !== "-" && <Card card={move} small />;

function headline({ played, better }: Note): ComponentChildren {
  const key = played === "-" ? "coach.note_passed" : better === "-" ? "coach.note_pass" : "coach.note";
  return tx(key, { played: chip(played), better: chip(better) });
}

function reasonText({ played, better, reason, card, count }: Note): ComponentChildren {
  return tx(`coach.why_${reason}`, { played: chip(played), better: chip(better), card: chip(card), count });
}

function verdict({ notes, choices }: Review): string {
  if (notes.length) return t("coach.mattered", { count: notes.length });
  return t(choices ? "coach.nothing_to_mend" : "coach.no_choice");
}

interface Props extends ReturnType<typeof useReview> {
  /** The note whose moment the replay is showing. */
  open?: Note;
  onShow(note: Note): void;
  onPlayOn(note: Note): void;
}

export function Notes({ review, asked, ask, open, onShow, onPlayOn }: Props) {
  return (
    <div class="notes" data-notes={review?.notes.length}>
      <p class="notes-verdict" role="status">
        <Icon path={BULB} />
        {review ? verdict(review) : ask && !asked ? t("coach.offer", { size: MEGABYTES }) : waitingText()}
      </p>
      {ask && (
        <Button name="ask-coach" onClick={ask}>
          {t("coach.ask")}
        </Button>
      )}
      {review?.notes.map((note) => (
        <div key={note.step} class="note" data-note={note.step}>
          <button type="button" name="note" aria-expanded={note === open} onClick={() => onShow(note)}>
            <span>{headline(note)}</span>
            <Icon path={FORWARD} />
          </button>
          {note === open && (
            <>
              <p>{reasonText(note)}</p>
              <Button name="play-on" onClick={() => onPlayOn(note)}>
                {t("coach.play_on")}
              </Button>
            </>
          )}
        </div>
      ))}
    </div>
  );
}
