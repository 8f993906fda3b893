const STROKES = {
  back: "M14.5 5 7.500 12l7 7",
  onward: "m9.500 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  log: "M12 6.500C10 4.800 7 4.500 3.500 5v13c3.500-.5 6.500-.2 8.500 1.500 2-1.700 5-2 8.500-1.500V5C17 4.500 14 4.800 12 6.500Zm0 0v13",
  globe: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0Zm0 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18Z",
  fast: "m5 6 6 6-6 6m8-12 6 6-6 6",
  skip: "m6 6 8 6-8 6Zm12 0v12",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  again: "M19.500 13A7.600 7.600 0 1 1 18 7.500M19 3v5h-5",
  home: "m3.500 11.500 8.500-8 8.500 8M6 10v10h12V10",
  board: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2Zm6-2v14m6-12v14",
  sliders: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0ZM8 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0Z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

export function Icon({ name }: { name: keyof typeof STROKES }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
