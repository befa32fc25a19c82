/** The colours and fonts of the HTML file. The editor's tab sets the same variables from its theme. */
export const FILE_STYLES = `
:root {
  color-scheme: light dark;
  --paper: #f6f7f9; --card: #fff; --ink: #1b2029; --quiet: #59616e; --rule: #dfe2e8; --hover: #f2f4f8; --link: #1a5bc4;
  --focus: #1a5bc4; --marked: #ffe9a3; --blue: #2f6fde; --amber: #d97a06; --violet: #7c52d6; --red: #d2443c; --green: #1f8a5b;
  --code: ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #111419; --card: #191d24; --ink: #e6e9ef; --quiet: #9ea7b5; --rule: #2d333e; --hover: #20252e; --link: #82b1ff;
    --focus: #82b1ff; --marked: #5c4a12; --blue: #5b94f5; --amber: #eda23b; --violet: #a98af0; --red: #f0776e; --green: #4fc48f;
  }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.45 system-ui, -apple-system, "Segoe UI", sans-serif }
footer { padding: 0 1em 3em; color: var(--quiet); font-size: .87em; text-align: center }
@media print {
  :root { color-scheme: light; --paper: #fff }
  body { font-size: 9.5pt }
  footer { padding: 0 }
}
`;

/** How the report is laid out, in the file and in the tab. `--actions` is the room that a line keeps for its button. */
export const REPORT_STYLES = `
.report { container-type: inline-size; max-width: 70em; margin: 0 auto; padding: 3em clamp(.8em, 4vw, 2.5em); --tone: var(--blue) }
.report, .report * { box-sizing: border-box }
.report :is(h1, h2, p, ul, ol, figure) { margin: 0; padding: 0; list-style: none }
.report :is(h1, p, li) { overflow-wrap: anywhere }
.report b { font-weight: 600; font-variant-numeric: tabular-nums }
.report code { display: inline-block; padding: 0 .3em; border-radius: .25em; background: var(--hover); color: var(--ink); font: .9em var(--code); unicode-bidi: isolate }
.deed b { display: inline-block }
.report .how { margin-top: .25em }
.report a { color: var(--link); text-decoration: none }
.report :focus-visible { outline: 2px solid var(--focus); outline-offset: -2px }
.report [id] { scroll-margin-top: 4em }
.spoken, .patterns { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap }
.report .undefined { --tone: var(--violet) }
.report .avoided { --tone: var(--red) }
.report .unused { --tone: var(--quiet) }
.report .adopt { --tone: var(--green) }

.report h1 { font-size: 2.3em; font-weight: 700; line-height: 1.15; letter-spacing: -.02em }
.kicker { display: block; margin-bottom: .5em; color: var(--quiet); font-size: .37em; font-weight: 600; letter-spacing: .09em; text-transform: uppercase }
.report section { margin-top: 2.8em }
.report h2 { font-size: 1.3em; font-weight: 650; letter-spacing: -.01em }
.tally { margin-left: .2em; color: var(--quiet); font-weight: 400 }
.report .meaning { margin-top: .3em; color: var(--quiet) }
.report .aside { color: var(--quiet); font-size: .93em }
.report .card { margin-top: .9em; overflow: clip; border: 1px solid var(--rule); border-radius: .65em; background: var(--card) }

.report nav { display: grid; grid-template-columns: repeat(4, 1fr); gap: .8em; margin-top: 1.6em }
.report .tile { padding: .85em 1.1em; border: 1px solid var(--rule); border-radius: .65em; background: var(--card); color: var(--ink) }
.report .tile:hover { border-color: var(--tone); color: var(--ink) }
.tile > * { display: block }
.tile b { color: var(--tone); font-size: 2.2em; line-height: 1.2; letter-spacing: -.02em }
.tile b::first-letter { text-transform: uppercase }
.tile span { font-weight: 600 }
.tile small { color: var(--quiet); font-size: .87em }

.report .empty { padding: 1em 1.2em; border-left: .3em solid var(--green) }
.steps { counter-reset: step }
.report .steps > li { display: grid; grid-template-columns: auto minmax(0, 3fr) minmax(0, 2fr); gap: .6em 1em; padding: 1em 1.2em; counter-increment: step }
.steps > li::before { content: counter(step); width: 1.7em; height: 1.7em; box-sizing: border-box; border: 2px solid var(--tone); border-radius: 50%; font-size: .9em; font-weight: 700; line-height: calc(1.7em - 4px); text-align: center }
.deed:last-child { grid-column: 2 / -1 }
.ways { display: flex; flex-wrap: wrap; align-items: center; gap: .4em .6em; margin-top: .4em; font-size: .93em }
.ways:empty { display: none }
.report .deed a { font-size: .93em; text-decoration: underline; text-underline-offset: .15em; white-space: nowrap }
.steps .split { padding-top: .3em }

.bar { display: block; width: 100%; height: .75em; border-radius: .2em }
.split .bar { height: 1.1em }
.swatch { width: .8em; height: .8em; margin-right: .4em; border-radius: .15em; vertical-align: -.05em }
.track { fill: var(--ink); opacity: .07 }
.solid { fill: var(--tone) }
pattern rect { fill: var(--amber) }
#hatched-2 rect { fill: var(--green) }
#hatched-3 rect { fill: var(--quiet) }
pattern .ground { opacity: .45 }
.split .bar rect:not(.track) { stroke: var(--card); stroke-width: 2px; rx: 3px }
.split .track { display: none }
.hatched-1 { fill: url(#hatched-1) } .hatched-2 { fill: url(#hatched-2) } .hatched-3 { fill: url(#hatched-3) }
.report .key { display: flex; flex-wrap: wrap; gap: .1em 1.1em; margin-top: .45em; font-size: .93em }

.rows > li + li, .steps > li + li, .more, .more[open] > ul { border-top: 1px solid var(--rule) }
.report .rows > li { padding: .4em 0 }
.rows > li:target, .rows details:target > summary { box-shadow: inset 3px 0 var(--tone) }
.line { position: relative }
.report summary { position: relative; list-style: none; cursor: pointer }
.report summary::-webkit-details-marker { display: none }
.report summary:hover { background: var(--hover) }
.report summary::before { content: ""; position: absolute; top: .85em; left: 1.1em; width: .36em; height: .36em; border: solid var(--quiet); border-width: 0 1.5px 1.5px 0; transform: rotate(-45deg) }
.report [open] > summary::before { transform: translateY(-.1em) rotate(45deg) }
.line summary { display: grid; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr) 3.6em 9.5em; align-items: baseline; column-gap: .6em; padding: .35em calc(1em + var(--actions, 0em)) .35em 2.2em }
.name > bdi { font-weight: 600 }
.name > bdi:first-child { margin-right: .3em }
.beside { color: var(--quiet) }
.report .name > .beside { font-weight: 400 }
.count { text-align: right; white-space: nowrap }
.note, .caption { color: var(--quiet); font-size: .87em }
.caption { grid-column: 1 / -1 }
details:not([open]) > summary > .caption { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.report .more > summary { padding: .65em 1em .65em 2.2em; color: var(--link) }
.report .more > summary::before { top: 1.15em }

.opened { padding: .2em 1em .7em 2.2em }
.report .opened > .aside { padding: .3em 0 }
.source .address { display: inline-flex; max-width: 100% }
.report .places { max-height: 22em; overflow-y: auto; border-left: 2px solid var(--rule); font-size: .9em }
.places .place { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); align-items: baseline; column-gap: 1.2em; padding: .3em .7em }
:is(.places, .names) .place:hover { background: var(--hover) }
.place:hover .file, .source .file { text-decoration: underline }
.address { display: flex; min-width: 0; font-size: .93em; white-space: nowrap }
.folder, .file { overflow: hidden; text-overflow: ellipsis; unicode-bidi: isolate }
.folder { color: var(--quiet) }
.file { flex: none; max-width: 100%; color: var(--link) }
.preview { color: var(--ink); unicode-bidi: isolate }
.report mark { padding: 0 .1em; border-radius: .2em; background: var(--marked); color: inherit; font-weight: 600 }

.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr)); gap: 1em 3em; padding-bottom: .7em }
.charts li > * { font-size: .93em }
.charts .chart > ul .bar { height: .45em; align-self: center; opacity: .7 }
.overview { padding: 1em 1em 1em 2.2em; border-bottom: 1px solid var(--rule) }
.chart figcaption { margin-bottom: .35em; color: var(--quiet); font-size: .87em; font-weight: 600 }
.chart > ul > li { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 3em; align-items: baseline; gap: .6em; padding: .1em 0 }
.chart > ul bdi { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.chart > ul b { grid-column: 3; text-align: right }
.report .others { max-height: 6.5em; overflow-y: auto }
.chart .rest { color: var(--quiet) }
.chart .rest b { font-weight: 400 }
.steps .chart { font-size: .87em }
.steps .chart > ul > li { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 2.4em; padding: 0 }
.steps figcaption { position: absolute; clip-path: inset(50%) }
@container (width >= 46em) {
  .charts > .chart:only-child > ul > li { grid-template-columns: minmax(0, 6fr) minmax(0, 5fr) 3.6em; padding-right: calc(10.1em + var(--actions, 0em)) }
}

.report .names { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(15em, 100%), 1fr)); padding: .5em }
.report .names > li > * { display: block; padding: .4em .7em; border-radius: .35em; color: var(--ink) }
.names bdi { font-weight: 600 }
.names .address { font-size: .85em }
.report .notices { padding: .6em 1.2em; font-size: .93em }
.report .notices li { padding: .2em 0 }

@container (width < 46em) {
  .report nav { grid-template-columns: 1fr 1fr }
  .report .steps > li { grid-template-columns: auto minmax(0, 1fr); padding: 1em }
  .steps > li > * { grid-column: 2 }
  .line summary { grid-template-columns: minmax(0, 1fr) 3.2em 8.5em; padding-right: .8em }
  .name { grid-column: 1 / -1; padding-right: var(--actions, 0) }
  .opened, .overview { padding-left: 1em }
  .places .place { display: block }
}
@media (forced-colors: active) {
  .solid, pattern[id] rect { fill: CanvasText !important }
  pattern[id] .ground { fill: Canvas !important }
  .track { fill: none; stroke: CanvasText; opacity: 1 }
}
@media print {
  .report { max-width: none; padding: 0 0 2em }
  .report h2, .report .meaning { break-after: avoid }
  .rows > li, .steps > li, .chart { break-inside: avoid }
  .report .places { max-height: none }
  .deed a, .report summary::before { display: none }
}
`;
