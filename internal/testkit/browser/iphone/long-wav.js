// A sound file is held in memory, and no iPhone is known to survive one of an hour.

const mostBytes = 40e6;

beforeCall(URL, "createObjectURL", (_, file) => {
  if (file.type === "audio/wav" && file.size > mostBytes) {
    broke("long-wav", `a sound has ${file.size} bytes`);
  }
});
