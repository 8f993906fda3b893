import { codeOf } from "../api/refusal";
import { fetchCatalog, tableRoutes } from "../api/routes";
import { translated } from "../locales/language";
import { Harbour } from "../shell/Harbour";
import { Adrift, Lost } from "../shell/Lost";
import { useLoaded } from "../shell/loading";
import { Link, query } from "../shell/router";
import { loadGame } from "../table/loading";
import { positionIn } from "./position";
import { Replay } from "./Replay";
import { fetchMoment } from "./viewing";

const words = translated(
  {
    title: "This game is not over yet",
    line: "A replay shows every secret, so it opens once the game has ended.",
    table: "Go to the table",
  },
  {
    title: "아직 끝나지 않은 게임이에요",
    line: "다시 보기에는 모든 비밀이 나와서, 게임이 끝난 뒤에 열려요.",
    table: "테이블로 가기",
  },
);

async function loadReplay(id: string) {
  const outline = await tableRoutes(id, null).replay();
  const [loaded, { levels }, first] = await Promise.all([
    loadGame(outline.game),
    fetchCatalog(),
    fetchMoment(id, positionIn(query.peek(), outline)),
  ]);
  return { ...loaded, outline, levels, first };
}

export function ReplayPage({ id }: { id: string }) {
  const { value } = useLoaded(() => loadReplay(id).catch(codeOf));
  if (!value) return null;
  if (typeof value !== "string") return <Replay id={id} {...value} />;
  if (value === "unknown_table") return <Lost />;
  if (value !== "not_over") return <Adrift />;
  return (
    <Harbour class="placard">
      <h1>{words().title}</h1>
      <p>{words().line}</p>
      <Link to={`/t/${id}`} class="action action-main">
        {words().table}
      </Link>
    </Harbour>
  );
}
