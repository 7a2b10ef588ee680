// Tells recordings from transcripts by their names, pairs them, and asks what a transcript calls its speakers.

import { field } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../words.js";

const TIMED = ["eaf", "textgrid", "cha", "vtt", "srt", "sbv"];
/** The types of file that say who speaks when in a recording, the most trusted first. */
const SPEAKER_FILES = [...TIMED, "csv", "tsv", "xlsx", "xlsm", "xls", "ods", "txt"];
/** The other types of file that are no recording. Any file that is in neither list may be one. */
const OTHER = /\.(jsonl?|ndjson|xml|zip|tar|t?gz|pdf|docx?|odt|rtf|html?|md|jpe?g|png|pfsx?|eaf\.001|bak|conf)$|^\./i;
/** What tools put between a recording's name and its transcript's suffix, as Zoom does in NAME.transcript.vtt. */
const ADDED_TO_NAME = /(\.(transcript|cc|wav|mp3|m4a|mp4|mov|(en|ja)(-[a-z]{2})?))+$/i;

const suffix = ({ name }) => name.split(".").slice(1).at(-1)?.toLowerCase();
const trust = (file) => SPEAKER_FILES.indexOf(suffix(file));
const key = (name) => name.normalize("NFKC").toLowerCase();
const bare = ({ name }) => name.replace(/\.[^.]*$/, "");

export const isTimed = (file) => TIMED.includes(suffix(file));
export const stem = (file) => (trust(file) < 0 ? bare(file) : bare(file).replace(ADDED_TO_NAME, ""));

/**
 * Sort files into `recordings`, a Map from each to its speaker file if it has one, and `unused`, a Map from each other
 * file to the reason. One recording and one speaker file belong together whatever their names.
 */
export function paired(files) {
  const speakerFiles = files.filter((file) => trust(file) >= 0).sort((one, other) => trust(one) - trust(other));
  const sounds = files.filter((file) => trust(file) < 0 && !OTHER.test(file.name));
  const onlyPair = sounds.length === 1 && speakerFiles.length === 1;
  const belong = (sound, file) => onlyPair || [bare(file), stem(file)].map(key).includes(key(bare(sound)));
  const recordings = new Map(sounds.map((sound) => [sound, speakerFiles.find((file) => belong(sound, file))]));
  const used = new Set([...recordings].flat());
  const reason = (file) =>
    trust(file) < 0 ? "not_recording" : sounds.some((sound) => belong(sound, file)) ? "second_file" : "no_partner";
  return { recordings, unused: new Map(files.filter((file) => !used.has(file)).map((file) => [file, reason(file)])) };
}

/** Return the fields `candidate` and `interviewer`, for what a timed transcript calls them. Both may stay blank. */
export function speakerNames() {
  const called = (name) => field(t(`import.called_${name}`), h("input", { name, maxLength: 200 }));
  return [h("div.pair", called("candidate"), called("interviewer")), h("p.hint", t("import.called_hint"))];
}
