// Outlines in a square of 24 units. What follows a `|` is filled too.

const ICONS = {
  play: "|M7 5v14l12-7z",
  pause: "|M7 5h3v14H7zM14 5h3v14h-3z",
  stop: "|M7 7h10v10H7z",
  reset: "M5 5v5h5M5.5 10A7.5 7.5 0 1 1 5 14",
  repeat: "M4 12v-1a4 4 0 0 1 4-4h12M17 4l3 3-3 3M20 12v1a4 4 0 0 1-4 4H4M7 14l-3 3 3 3",
  actionBack: "M18 6v12|M14 7v10l-8-5z",
  action: "M6 6v12|M10 7v10l8-5z",
  outputBack: "M4 7h6M4 12h6M4 17h6|M20 8v8l-6-4z",
  output: "M14 7h6M14 12h6M14 17h6|M4 8v8l6-4z",
  minute: "M12 6.5a7 7 0 1 0 .1 0M12 13.5l3-3M10 3h4",
  lineBack: "M4 7v5h5M4.5 12c3-7 13-7 15.5 1|M12 16a1 1 0 0 0 0 2 1 1 0 0 0 0-2",
  over: "M20 7v5h-5M19.5 12C16.5 5 6.5 5 4 13|M12 16a1 1 0 0 0 0 2 1 1 0 0 0 0-2",
  into: "M12 4v10M8 10l4 4 4-4|M12 18a1 1 0 0 0 0 2 1 1 0 0 0 0-2",
  out: "M12 14V4M8 8l4-4 4 4|M12 18a1 1 0 0 0 0 2 1 1 0 0 0 0-2",
  home: "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
  sidebar: "M4 5h16v14H4zM10 5v14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M7 7l10 10M17 7L7 17",
  tick: "M5 13l4.5 4.5L19 7",
  circle: "M12 6a6 6 0 0 0 0 12 6 6 0 0 0 0-12",
  more: "|M12 5a.8.8 0 1 0 .1 0M12 11.2a.8.8 0 1 0 .1 0M12 17.4a.8.8 0 1 0 .1 0",
  settings: "M4 7h16M4 17h16|M9 5a2 2 0 1 0 .1 0M15 15a2 2 0 1 0 .1 0",
  folder: "M3 6h6l2 2.5h10V19H3z",
  file: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  program: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  diagram: "M4 4h16v16H4zM4 4l8 8 8-8M4 12h16M12 12v8",
  territory: "M4 4h16v16H4zM4 12h16M12 4v16",
  upload: "M12 15V4M8 8l4-4 4 4M5 15v5h14v-5",
  download: "M12 4v11M8 11l4 4 4-4M5 15v5h14v-5",
  link: "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  search: "M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5L20 20",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  trail: "M6 18v-6h12V6|M6 17a1.5 1.5 0 1 0 .1 0M18 4a1.5 1.5 0 1 0 .1 0",
  text: "M5 6h14M5 12h14M5 18h8",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  grain: "M17 4c2 8-1 16-7 16-5 0-6-10 7-16M10 16l4-7",
  hamster: "M12 7a7 6.5 0 1 0 .1 0M6 9.5A2.6 2.6 0 1 1 10 7M18 9.5A2.6 2.6 0 1 0 14 7M9.5 13v.1M14.5 13v.1M12 16v.1",
  eraser: "M14 4l7 7-9 9H7l-4-4.5zM9 9.5l7 7M12 20h8",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  steer: "M12 4v16M4 12h16M9 7l3-3 3 3M9 17l3 3 3-3M7 9l-3 3 3 3M17 9l3 3-3 3",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  hint: "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  left: "M14 6l-6 6 6 6",
  right: "M10 6l6 6-6 6",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  indent: "M4 12h12M12 8l4 4-4 4M20 6v12",
  backspace: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  breakpoint: "|M12 7a5 5 0 0 0 0 10 5 5 0 0 0 0-10",
  enter: "M19 6v8H5M9 10l-4 4 4 4",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  const [outline, filled] = ICONS[name].split("|");
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      {outline && <path d={outline} />}
      {filled && <path d={filled} fill="currentColor" />}
    </svg>
  );
}
