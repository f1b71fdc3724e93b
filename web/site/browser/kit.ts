// The script that every lesson shares. Other scripts find these modules in place of their imports.
import * as preact from "preact";
import * as hooks from "preact/hooks";
import * as jsx from "preact/jsx-runtime";
import * as host from "../../kit/host.ts";
import * as kit from "../../kit/index.ts";
import * as marks from "../../marks/index.ts";

const assets = host.assets();
assets.folder ??= (document.currentScript as HTMLScriptElement).src;
assets.modules = { preact, "preact/hooks": hooks, "preact/jsx-runtime": jsx, host, kit, marks };
