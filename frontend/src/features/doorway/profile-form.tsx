import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { socketAddress } from "../../lib/net/socket";
import { type Face, MAX_NAME } from "../../lib/protocol";
import { TextField } from "../../lib/ui/text-field";
import { problemText } from "../../room/act";
import { Disc } from "../../room/faces/disc";
import { initial } from "../../room/members";
import { type Profile, savedProfile, saveProfile } from "../../room/memory";
import { FaceChooser } from "./face-chooser";

/** Shown together until there is a choice, so that none of them is taken for a guess. */
const SAMPLES: Face[] = ["dadi", "beta", "papa"];

interface Props {
  submit: string;
  /** Who the room says that this browser is. It fills the form, unless something has been typed. */
  known?: Profile;
  /** The attempt that this form began, if any. */
  session: Session | null;
  /** For a profile that may not be this browser's own, as on a shared phone. It is then not kept. */
  nameLabel?: string;
  /** `button` is the name of the button that was pressed. */
  onSubmit: (profile: Profile, button?: string) => void;
  children?: ComponentChildren;
  /** A second way to send the form. */
  beside?: ComponentChildren;
}

/** Asks for a name and a face. The server judges the name, and its refusal is shown here. */
export function ProfileForm({ submit, known, session, nameLabel, onSubmit, children, beside }: Props) {
  const [saved] = useState(savedProfile);
  const [changed, setChanged] = useState<Partial<Profile>>();
  const { name, colour, face } = { ...(known ?? saved), ...changed };
  const profile = { name, colour, face };
  const [choosing, setChoosing] = useState(false);
  useEffect(() => void socketAddress(), []);
  const ending = session?.ending.value;
  const busy = !!session && !ending;

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    if (!nameLabel) saveProfile(profile);
    onSubmit(profile, (event.submitter as HTMLButtonElement | null)?.name);
  }

  return (
    <form class="ui-stack" onSubmit={send}>
      <div class="doorway-name">
        <label>
          <b>{nameLabel ?? t("doorway.your_name")}</b>
          <TextField
            kind="name"
            name="name"
            autocomplete="nickname"
            required
            value={name}
            onChange={(name) => setChanged({ ...changed, name })}
          />
        </label>
        <button type="button" name="choose-face" onClick={() => setChoosing(true)}>
          <b>{t("doorway.choose_face")}</b>
          <span class="button">
            {(face === undefined ? SAMPLES : [face]).map((each) => (
              <Disc key={each} colour={colour} face={each}>
                {initial(name)}
              </Disc>
            ))}
          </span>
        </button>
      </div>
      {children}
      {ending && (
        <p class="ui-problem" role="alert">
          {ending === "bad_request" || ending === "too_large"
            ? t("doorway.bad_name", { most: MAX_NAME })
            : problemText(ending)}
        </p>
      )}
      <div class="doorway-send">
        <button type="submit" class="button primary" name="enter" aria-busy={busy}>
          {busy ? t("common.connecting") : submit}
        </button>
        {beside}
      </div>
      {busy && <p class="ui-muted ui-overdue">{t("error.no_connection")}</p>}
      {choosing && (
        <FaceChooser
          profile={profile}
          onChange={(change) => setChanged({ ...changed, ...change })}
          onClose={() => setChoosing(false)}
        />
      )}
    </form>
  );
}
