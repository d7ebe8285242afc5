import { deflateSync, gunzipSync, gzipSync } from "node:zlib";
import { Random } from "keelson";
import { readRexPaint, readTiled, toTileMap } from "keelson/maps";
import { describe, expect, test } from "vitest";

const IDS = [1, 2, 0, 0x80000003, 0xf0000004, 300];
const TILES = [1, 2, 0, 3, 4, 300];
const SIZE = { orientation: "orthogonal", width: 3, height: 2, tilewidth: 16, tileheight: 8 };

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");
const tmx = (body, more = {}) =>
  `<?xml version="1.0"?>\n<map ${attributes({ ...SIZE, ...more })}>${body}</map>`;
const tmj = (layers, more = {}) => JSON.stringify({ type: "map", ...SIZE, ...more, layers });
const xmlLayer = (data, format, name = "ground") =>
  `<layer name="${name}"><data ${attributes(format)}>\n${data}\n</data></layer>`;
const jsonLayer = (data, format, name = "ground") => ({ type: "tilelayer", name, data, ...format });

const PACKERS = { "": (bytes) => bytes, zlib: deflateSync, gzip: gzipSync };
const base64 = (ids, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString("base64");

const ENCODED = [
  tmx(xmlLayer(IDS.join(",\n"), { encoding: "csv" })),
  tmx(xmlLayer(IDS.map((id) => (id ? `<tile gid="${id}"/>` : "<tile/>")).join(""), {})),
  tmj([jsonLayer(IDS, {})]),
  ...Object.keys(PACKERS).flatMap((compression) => [
    tmx(xmlLayer(base64(IDS, compression), { encoding: "base64", compression })),
    tmj([jsonLayer(base64(IDS, compression), { encoding: "base64", compression })]),
  ]),
];

const CHUNKS = [
  { x: -2, y: -1, width: 2, height: 1, data: [1, 2] },
  { x: 0, y: 0, width: 1, height: 2, data: [3, 4] },
];
const INFINITE = [
  tmx(
    `<layer name="a"><data encoding="csv">${CHUNKS.map(({ data, ...place }) => `<chunk ${attributes(place)}>${data}</chunk>`).join("")}</data></layer>
     <layer name="b"><data encoding="csv"/></layer><objectgroup><object x="-20" y="1"/></objectgroup>`,
    { infinite: 1 },
  ),
  tmj(
    [
      { type: "tilelayer", name: "a", chunks: CHUNKS },
      { type: "tilelayer", name: "b", chunks: [] },
      { type: "objectgroup", objects: [{ x: -20, y: 1 }] },
    ],
    { infinite: true },
  ),
];

const WITH_OBJECT = [
  tmx(`<tileset><tile><objectgroup><object id="9"/></objectgroup></tile></tileset>
    <group name="g"><objectgroup name="things"><object id="7" name="Tom &amp; Co" class="shop" x="16" y="8" width="32" height="8">
    <properties><property name="code" value="007"/><property name="gold" type="int" value="-3"/>
    <property name="open" type="bool" value="false"/><property name="sign">Two\nlines</property>
    <property name="__proto__" type="class"><properties><property name="odds" type="float" value="0.5"/></properties></property>
    <property name="stock" type="list"><item type="object" value="4"/><item value="rope"/></property>
    </properties></object></objectgroup></group>`),
  tmj([
    {
      type: "group",
      layers: [
        {
          type: "objectgroup",
          name: "things",
          objects: [
            {
              ...{ id: 7, name: "Tom & Co", type: "shop", x: 16, y: 8, width: 32, height: 8 },
              properties: [
                { name: "code", value: "007" },
                { name: "gold", value: -3 },
                { name: "open", value: false },
                { name: "sign", value: "Two\nlines" },
                { name: "__proto__", type: "class", value: { odds: 0.5 } },
                { name: "stock", type: "list", value: [{ type: "object", value: 4 }, { value: "rope" }] },
              ],
            },
          ],
        },
      ],
    },
  ]),
];

describe("Tiled", () => {
  test.each(ENCODED.map((text, index) => [index, text]))(
    "encoding %i gives the same tiles, also as Windows saves it",
    (_, text) => {
      const expected = { width: 3, height: 2, layers: [{ name: "ground", tiles: TILES }], objects: [] };
      expect(readTiled(text)).toEqual(expected);
      expect(readTiled(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(expected);
    },
  );

  test("layers in groups come in the file's order, and images are left out", () => {
    const xml = (name) => xmlLayer(IDS, { encoding: "csv" }, name);
    const json = (name) => jsonLayer(IDS, {}, name);
    const group = (...layers) => ({ type: "group", layers });
    for (const text of [
      tmx(`${xml("1")}<group><group>${xml("2")}</group><imagelayer/>${xml("3")}</group>${xml("4")}`),
      tmj([json("1"), group(group(json("2")), { type: "imagelayer" }, json("3")), json("4")]),
    ])
      expect(readTiled(text).layers.map(({ name }) => name)).toEqual(["1", "2", "3", "4"]);
  });

  test.each([0, 1])("an infinite map is cut to its chunks, and its objects move with them (%i)", (index) => {
    expect(readTiled(INFINITE[index])).toMatchObject({
      ...{ width: 3, height: 3, objects: [{ x: 0, y: 1 }] },
      layers: [{ tiles: [1, 2, 0, 0, 0, 3, 0, 0, 4] }, { tiles: Array(9).fill(0) }],
    });
  });

  test.each([0, 1])("an object has its cells and its typed properties (%i)", (index) => {
    const [{ properties, ...object }, ...others] = readTiled(WITH_OBJECT[index]).objects;
    expect([object, others]).toEqual([
      {
        id: 7,
        name: "Tom & Co",
        type: "shop",
        layer: "things",
        x: 1,
        y: 1,
        width: 2,
        height: 1,
        tile: 0,
        points: [],
      },
      [],
    ]);
    expect(JSON.stringify(properties)).toBe(
      '{"code":"007","gold":-3,"open":false,"sign":"Two\\nlines","__proto__":{"odds":0.5},"stock":[4,"rope"]}',
    );
  });

  test.each([
    ['x="31.9" y="8"><point/>', { x: 1, y: 1, width: 1, height: 1 }],
    ['x="14" y="7" width="17" height="8">', { x: 1, y: 1, width: 1, height: 1 }],
    ['gid="2147483653" x="16" y="16" width="16" height="8">', { x: 1, y: 1, tile: 5 }],
    ['gid="5" x="16" y="8">', { x: 1, y: 0, width: 1, height: 1 }],
    ['x="8" y="4"><polyline points="0,0 48,0"/>', { x: 0, y: 0, width: 4, height: 1 }],
    ['gid="5" x="32" y="8" width="16" height="8" rotation="180">', { x: 1, y: 1 }],
    [
      'x="8" y="4"><polyline points="0,0 32,0 32,8"/>',
      {
        points: [
          { x: 0, y: 0 },
          { x: 2, y: 0 },
          { x: 2, y: 1 },
        ],
      },
    ],
  ])("the object %s is in the cells where Tiled shows it", (xml, expected) => {
    expect(readTiled(tmx(`<objectgroup><object ${xml}</object></objectgroup>`)).objects).toMatchObject([
      expected,
    ]);
  });

  const bomb = base64(Array(100_000).fill(0), "zlib");
  const far = { x: 1e6, y: 1e6, width: 1, height: 1, data: [1] };
  const heap = Array(5).fill({ x: 0, y: 0, width: 1000, height: 1000, data: "" });
  test.each(
    [
      ["compressed with zstd", tmx(xmlLayer("KLUv/Q==", { encoding: "base64", compression: "zstd" }))],
      ["it is isometric", tmx("", { orientation: "isometric" })],
      ["it is isometric (staggered)", tmj([], { orientation: "staggered" })],
      ["it is hexagonal", tmj([], { orientation: "hexagonal" })],
      ['template file "orc.tx"', tmx('<objectgroup><object template="orc.tx"/></objectgroup>')],
      ["a tileset file, and not a map", "<tileset/>"],
      ["a tileset file, and not a map", '{"type":"tileset"}'],
      ["neither XML nor JSON", "level.tmx"],
      ["Missing end tag", "<map>"],
      ["nested too deeply", tmx("<group>".repeat(100_000))],
      ["width: cannot be NaN", tmx("", { width: "wide" })],
      ["it has no cells", tmx("", { width: 0 })],
      ["has 2 tiles where it needs 6", tmj([jsonLayer([1, 2], {})])],
      ["not a whole number from 0", tmx(xmlLayer("1,,3,4,5,6", { encoding: "csv" }))],
      ["not a whole number from 0", tmj([jsonLayer([1, 2, 3, 4, 5, -1], {})])],
      ["is damaged", tmj([jsonLayer("*", { encoding: "base64" })])],
      ["does not have 6 tiles", tmj([jsonLayer(bomb, { encoding: "base64", compression: "zlib" })])],
      ["over 4 million cells", tmj([jsonLayer("", {}), jsonLayer("", {})], { width: 2000, height: 1001 })],
      ["over 4 million cells", tmj([{ type: "tilelayer", chunks: [CHUNKS[0], far] }], { infinite: true })],
      ["over 4 million cells", tmj([{ type: "tilelayer", chunks: heap }], { infinite: true })],
      ["over 200,000 objects", tmj([{ type: "objectgroup", objects: Array(200_000).fill({}) }])],
      ["over 200,000 objects", tmx(`<polygon points='${"0,0 ".repeat(200_000)}'/>`)],
      ["over 10 MB", " ".repeat(10_000_001)],
      ['layer "?[2J" has', tmj([jsonLayer([], {}, "\x1b[2J")])],
      ["Give readTiled the file's text", Buffer.from("<map/>")],
    ].map(([message, text]) => [message, () => readTiled(text)]),
  )("it refuses: %s", (message, read) => {
    expect(read).toThrow(message);
  });
});

/** Each layer is a list of rows. */
function xpBody(...layers) {
  const int = (value) => Buffer.from(Int32Array.of(value).buffer);
  const cells = (rows) =>
    [...rows[0]].flatMap((_, x) => rows.flatMap((row) => [int(row.charCodeAt(x)), Buffer.alloc(6, 255)]));
  return Buffer.concat([
    int(-1),
    int(layers.length),
    ...layers.flatMap((rows) => [int(rows[0].length), int(rows.length), ...cells(rows)]),
  ]);
}
const XP_BODY = xpBody(["ABC", "DEF"], ["  #", "   "]);

describe("REXPaint", () => {
  test("its layers are read row by row, with or without a version", () => {
    const layers = [
      { name: "1", tiles: [65, 66, 67, 68, 69, 70] },
      { name: "2", tiles: [32, 32, 35, 32, 32, 32] },
    ];
    for (const body of [XP_BODY, XP_BODY.subarray(4)]) {
      const inLargerBuffer = Buffer.concat([Buffer.alloc(3), gzipSync(body), Buffer.alloc(3)]).subarray(
        3,
        -3,
      );
      expect(readRexPaint(inLargerBuffer)).toEqual({ width: 3, height: 2, layers, objects: [] });
    }
  });

  test.each(
    [
      ["not compressed with gzip", XP_BODY],
      ["cut short", gzipSync(XP_BODY).subarray(0, -9)],
      ["does not match its layers", gzipSync(XP_BODY.subarray(0, -1))],
      ["differ in size", gzipSync(xpBody(["AB"], ["A", "B"]))],
      ["over 4 million cells", gzipSync(Buffer.alloc(41_000_000), { level: 1 })],
      ["Give readRexPaint the file's bytes", "text"],
    ].map(([message, bytes]) => [message, () => readRexPaint(bytes)]),
  )("it refuses: %s", (message, read) => {
    expect(read).toThrow(message);
  });
});

test("a flipped bit in compressed data never gives other tiles", () => {
  const layer = (compression) => (bytes) =>
    readTiled(tmj([jsonLayer(bytes.toString("base64"), { encoding: "base64", compression })]));
  const packed = (compression) => Buffer.from(base64(IDS, compression), "base64");
  for (const [read, bytes] of [
    [readRexPaint, gzipSync(XP_BODY)],
    [layer("zlib"), packed("zlib")],
    [layer("gzip"), packed("gzip")],
  ]) {
    const results = new Set();
    for (let bit = 0; bit < 8 * bytes.length; bit++) {
      try {
        results.add(
          JSON.stringify(read(bytes.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)))),
        );
      } catch {
        results.add("refused");
      }
    }
    results.delete(JSON.stringify(read(bytes)));
    expect([...results]).toEqual(["refused"]);
  }
});

test("a layer becomes a TileMap by a table or a function, and mistakes are named", () => {
  const [floor, wall] = [{}, { solid: true }];
  const file = readRexPaint(gzipSync(XP_BODY));
  for (const map of [
    toTileMap(file, "2", { 32: floor, 35: wall }),
    toTileMap(file, 1, (id) => (id === 35 ? wall : floor)),
  ])
    expect([map.width, map.height, map.find((tile) => tile === wall)]).toEqual([3, 2, [{ x: 2, y: 0 }]]);
  expect(() => toTileMap(file, "2", { 32: floor })).toThrow("The map has 35 at 2,0: add it to the legend.");
  expect(() => toTileMap(file, "walls", {})).toThrow('no layer "walls". Its layers of tiles are: "1", "2".');
  const twins = readTiled(tmj([jsonLayer(IDS, {}), jsonLayer(IDS, {})]));
  expect(() => toTileMap(twins, "ground", {})).toThrow('2 layers called "ground"');
});

test("a mutated file is read whole or refused with a reason", () => {
  const dice = new Random("maps", "mutations");
  const WORDS = ["-1", "0", "1e999", "4294967296", "0.5", "null", "[]", "{}", '""', "true", "99999"];
  function mutate(text) {
    const from = dice.roll(text.length) - 1;
    const [head, tail] = [text.slice(0, from), text.slice(from)];
    return dice.pick([
      () => head + tail.slice(dice.roll(20)),
      () => head + tail.slice(0, dice.roll(60)) + tail,
      () => head + String.fromCharCode(dice.roll(256) - 1) + tail.slice(1),
      () => head + tail.replace(/\d+/, dice.pick(WORDS)),
      () => head + tail.replace(/(?<=:)("[^"]*"|\[[^[\]]*\])/, dice.pick(WORDS)),
      () => head,
    ])();
  }
  const mutateBytes = (bytes) => Buffer.from(mutate(bytes.toString("latin1")), "latin1");
  const xp = gzipSync(XP_BODY);
  const readers = [
    ...[...ENCODED, ...INFINITE, ...WITH_OBJECT].map((text) => () => readTiled(mutate(text))),
    () => readRexPaint(mutateBytes(xp)),
    () => readRexPaint(gzipSync(mutateBytes(gunzipSync(xp)))),
  ];
  const counts = { read: 0, refused: 0 };
  for (let run = 0; run < 6000; run++) {
    let file = null;
    try {
      file = readers[run % readers.length]();
    } catch (error) {
      expect(error.message).toMatch(/^Cannot read the (Tiled map|REXPaint image): /);
      // The engine's own refusals are plain errors, and JSON's are syntax errors. Any other kind is a bug.
      expect(["Error", "SyntaxError"], error.message).toContain(error.cause.name);
      counts.refused++;
      continue;
    }
    for (const { tiles } of file.layers)
      expect(tiles.filter(Number.isInteger).length).toBe(file.width * file.height);
    for (const { x, y, width, height } of file.objects)
      expect([x, y, width, height].every(Number.isInteger)).toBe(true);
    counts.read++;
  }
  expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(300);
});
