// Tells the reader when their code, moves or answers won't survive a reload.

/** @type {import("../../model/feature.js").Feature} */
export const storageNotice = {
  name: "storage",
  words: {
    "storage.refused": "This browser won't store your work, so it will be lost if you reload.",
  },
  isOn: ({ slot }) => Boolean(slot?.isPersistent),
  views: {
    story: ({ scene: { settings, words } }) => (
      <p class="note" role="status">
        {settings.slot?.isRefused && <b class="clash">{words.say("storage.refused")}</b>}
      </p>
    ),
  },
};
