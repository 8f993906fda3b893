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
  friends:
    "M5.500 8a3.500 3.500 0 1 0 7 0 3.500 3.500 0 1 0-7 0ZM2.500 20c0-7 13-7 13 0M16 4.700a3.500 3.500 0 0 1 0 6.600m2 3.900c2 .8 3.500 2.300 3.500 4.800",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  done: "m5 12.500 5 5 9-11",
  tv: "M3 5h18v12H3Zm5 16h8",
  phone: "M7 3h10v18H7Zm4 15h2",
  shuffle: "M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3m0 4 3 3-3 3",
  pause: "M8 5v14m8-14v14",
  play: "m7 5 12 7-12 7Z",
  bot: "M5 9h14v10H5Zm7 0V5M9.500 13v2m5-2v2M2 13v2m20-2v2",
  key: "M3 15.500a4.500 4.500 0 1 0 9 0 4.500 4.500 0 1 0-9 0Zm8-3.500 9-8m-3.500 3.500 3 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4",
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
