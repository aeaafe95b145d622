import { find } from "../../ui/find.js";

find("#print", HTMLButtonElement).addEventListener("click", () => print());
