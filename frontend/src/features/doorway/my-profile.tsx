import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { act } from "../../room/act";
import { addressed, memberOf } from "../../room/members";
import { knownRoom, type Profile, saveProfile } from "../../room/memory";
import type { RoomProps } from "../../room/slots";
import { isUnnamed } from "../../room/unnamed";
import { FaceChooser } from "./face-chooser";
import { ProfileForm } from "./profile-form";

/** By joining again as the same person. Resolves to whether the room took it. */
async function become({ session, state }: RoomProps, { name, colour, face }: Profile): Promise<boolean> {
  const profile = { name, colour, face };
  const taken = await act(session, { action: "join", token: knownRoom(state.room)?.token ?? "", ...profile });
  // A shared phone may be in a guest's hands.
  if (taken && addressed(state)) saveProfile(profile);
  return taken;
}

export function MyProfile({ onDone, ...room }: RoomProps & { onDone: () => void }) {
  const me = memberOf(room.state, room.state.you);
  return (
    <ProfileForm
      submit={t("menu.save")}
      known={me && !room.session.online && isUnnamed(me.name) ? { ...me, name: "" } : me}
      session={null}
      nameLabel={t("heading.name")}
      onSubmit={async (profile) => (await become(room, profile)) && onDone()}
    />
  );
}

/** For someone who came in without one. Each tap takes effect at once. */
export function MyFace({ onClose, ...room }: RoomProps & { onClose: () => void }) {
  const [profile, setProfile] = useState<Profile | undefined>(memberOf(room.state, room.state.you));
  if (!profile) return null;
  return (
    <FaceChooser
      profile={profile}
      onChange={(change) => {
        setProfile({ ...profile, ...change });
        void become(room, { ...profile, ...change });
      }}
      onClose={onClose}
    />
  );
}
