// The show on a phone: the award that its player has earned.

import "./phone.css";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { awardWords } from "./awards.js";

/** @type {import("../../play/types.js").View} */
function awardView({ session }) {
  return () => {
    const award = session.ownRow?.award;
    const words = award && awardWords(award);
    put(find("#own-award"), words ? [element("b", {}, words.title), words.feat] : []);
  };
}

export const VIEWS = [awardView];
