// Turns Tiled's XML format into the shape of its JSON format.

import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { messageOf } from "../util/errors.ts";

const NUMBERS = new Set("id gid x y width height rotation tilewidth tileheight".split(" "));

export function tmxToJson(text: string): object {
  const root = parse(text);
  if (root?.name !== "map") throw new Error(`it is a ${root?.name} file, and not a map`);
  return { ...attributesOf(root), infinite: root.attributes.infinite === "1", layers: layersIn(root) };
}

function parse(text: string): XmlElement | null {
  try {
    return parseXml(text).root;
  } catch (error) {
    // The parser's message goes on to quote the file.
    throw new Error(
      error instanceof RangeError ? "it is nested too deeply" : messageOf(error).split("\n")[0],
    );
  }
}

function layersIn(parent: XmlElement): object[] {
  return childrenOf(parent, "layer", "objectgroup", "group").map((layer) => {
    const [data] = childrenOf(layer, "data");
    const { encoding, compression } = data?.attributes ?? {};
    const tilesIn = (element: XmlElement): unknown =>
      encoding
        ? element.text
        : childrenOf(element, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
    return {
      type: layer.name === "layer" ? "tilelayer" : layer.name,
      name: layer.attributes.name,
      ...{ encoding, compression },
      data: data && tilesIn(data),
      chunks: childrenOf(data, "chunk").map((chunk) => ({ ...attributesOf(chunk), data: tilesIn(chunk) })),
      objects: childrenOf(layer, "object").map(objectOf),
      layers: layersIn(layer),
    };
  });
}

function objectOf(object: XmlElement): object {
  const [shape] = childrenOf(object, "polygon", "polyline");
  const corners = shape?.attributes.points?.match(/\S+/g)?.map((pair) => pair.split(",").map(Number));
  return {
    ...attributesOf(object),
    polygon: corners?.map(([x, y]) => ({ x, y })),
    properties: propertiesOf(object),
  };
}

function propertiesOf(owner: XmlElement): { name: string; value: unknown }[] {
  const [list] = childrenOf(owner, "properties");
  return childrenOf(list, "property").map((property) => ({
    name: property.attributes.name,
    value: propertyValue(property),
  }));
}

function propertyValue(property: XmlElement): unknown {
  // Text of several lines is the element's content.
  const { type, value = property.text } = property.attributes;
  if (type === "class")
    return Object.fromEntries(propertiesOf(property).map(({ name, value }) => [name, value]));
  if (type === "list") return childrenOf(property, "item").map(propertyValue);
  if (type === "bool") return value === "true";
  return type === "int" || type === "float" || type === "object" ? Number(value) : value;
}

function attributesOf({ attributes }: XmlElement): object {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name, NUMBERS.has(name) ? Number(value) : value]),
  );
}

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
  );
}
