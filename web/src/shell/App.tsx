import { Home } from "../home/Home";
import { TablePage } from "../table/TablePage";
import { Lost } from "./Lost";
import { Notice } from "./Notice";
import { path, query } from "./router";

export function App() {
  const id = path.value.match(/^\/t\/([^/]+)\/?$/)?.[1];
  const tv = query.value.has("tv");
  return (
    <>
      {id ? <TablePage key={`${id} ${tv}`} id={id} tv={tv} /> : path.value === "/" ? <Home /> : <Lost />}
      <Notice />
    </>
  );
}
