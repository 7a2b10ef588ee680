// The pictures that an interview showed with its questions.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../words.js";

const WIDTH = 280;

function figure(picture, lang) {
  if (!picture) return h("p.hint", t("picture.removed"));
  const shows = h("ul", { lang }, picture.shows.map((line) => h("li", line)));
  return [h("img", { src: picture.url, alt: picture.name, lang, width: WIDTH }), h("details", h("summary", t("picture.shows")), shows)];
}

/** Return a function that gives the place for a turn's picture. It is filled once the pictures have been fetched. */
export function shownPictures({ id, language }) {
  const fetched = get(`/sessions/${id}/pictures`).catch(() => null);
  return (number) => {
    const place = h("div.picture");
    fetched.then((pictures) => {
      if (!pictures) fill(place, number === 1 && h("p.hint", t("picture.not_loaded")));
      else if (number in pictures) fill(place, figure(pictures[number], language));
    });
    return place;
  };
}
