// activity.html: plays the activity in its address.
import "../frame.ts";
import { keepFragment } from "../../kit/host.ts";
import { codeIn } from "./format.ts";

const element = document.querySelector("linlab-activity") as HTMLElement;
element.setAttribute("theme", document.documentElement.dataset.theme ?? "auto");

function play(): void {
  element.setAttribute("activity", codeIn(location.hash));
  keepFragment(location.hash);
}

play();
addEventListener("hashchange", play);
