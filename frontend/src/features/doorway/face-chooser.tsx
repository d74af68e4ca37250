import { t } from "../../lib/i18n";
import { COLOURS, FACES } from "../../lib/protocol";
import { Choice } from "../../lib/ui/choice";
import { Sheet } from "../../lib/ui/sheet";
import { Disc } from "../../room/faces/disc";
import { initial } from "../../room/members";
import type { Profile } from "../../room/memory";
import "./face-chooser.css";

interface Props {
  profile: Profile;
  onChange: (change: Partial<Profile>) => void;
  onClose: () => void;
}

/** The disc, as one choice. The colour comes first, since a face closes the sheet. */
export function FaceChooser({ profile, onChange, onClose }: Props) {
  return (
    <Sheet title={t("doorway.choose_face")} onClose={onClose}>
      <Choice
        legend={t("doorway.colour")}
        look="choice-swatches"
        value={profile.colour}
        onChange={(colour) => onChange({ colour })}
        options={COLOURS.map((colour) => [
          colour,
          <span key={colour} class={`avatar colour-${colour}`}>
            <span class="sr-only">{t(`colour.${colour}`)}</span>
          </span>,
        ])}
      />
      <div class="faces">
        {[...FACES, "" as const].map((face) => (
          <button
            key={face}
            type="button"
            name="face"
            value={face}
            class={face ? undefined : "faces-letter"}
            aria-pressed={face === profile.face}
            onClick={() => {
              onChange({ face });
              onClose();
            }}
          >
            <Disc colour={profile.colour} face={face}>
              {!face && initial(profile.name)}
            </Disc>
            <span class={face ? "sr-only" : undefined}>{t(face ? `face.${face}` : "face.letter")}</span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
