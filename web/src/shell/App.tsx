import { Home } from "../home/Home";
import { TablePage } from "../table/TablePage";
import { Lost } from "./Lost";
import { Notice } from "./Notice";
import { path } from "./router";

export function App() {
  const id = path.value.match(/^\/t\/([^/]+)\/?$/)?.[1];
  return (
    <>
      {id ? <TablePage key={id} id={id} /> : path.value === "/" ? <Home /> : <Lost />}
      <Notice />
    </>
  );
}
