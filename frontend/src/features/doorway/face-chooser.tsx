import { t } from "../../lib/i18n";
import { FACES } from "../../lib/protocol";
import { Sheet } from "../../lib/ui/sheet";
import { Disc } from "../../room/faces/disc";
import { initial } from "../../room/members";
import type { Profile } from "../../room/memory";
import "./face-chooser.css";

interface Props {
  title: string;
  profile: Profile;
  onPick: (face: Profile["face"]) => void;
  onClose: () => void;
}

export function FaceChooser({ title, profile, onPick, onClose }: Props) {
  return (
    <Sheet title={title} onClose={onClose}>
      <div class="faces">
        {[...FACES, "" as const].map((face) => (
          <button
            key={face}
            type="button"
            name="face"
            value={face}
            class={face ? undefined : "faces-letter"}
            aria-pressed={face === (profile.face ?? "")}
            onClick={() => {
              onPick(face);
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
