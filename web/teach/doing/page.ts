// activity.html: plays the activity in its address.
import "../../embed/frame.ts";
import { keepFragment } from "../../kit/host.ts";
import { codesIn } from "../activity/code.ts";

const element = document.querySelector("linlab-activity") as HTMLElement;
element.setAttribute("theme", document.documentElement.dataset.theme ?? "auto");

function play(): void {
  element.setAttribute("activity", codesIn(location.hash)[0] ?? "");
  keepFragment(location.hash);
}

play();
addEventListener("hashchange", play);
