import "pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css";
import "./design/tokens.css";
import "./design/base.css";
import "./design/action.css";
import { render } from "preact";
import { App } from "./shell/App";
import { restoreLanguage } from "./shell/LanguageSwitch";

restoreLanguage();
render(<App />, document.getElementById("app") as HTMLElement);
