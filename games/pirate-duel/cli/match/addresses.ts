import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { clip } from "keelson";
import { BadChoice } from "../../duel/choices.ts";
import { LOOPBACK } from "../serve.ts";

/** Interfaces of containers, virtual machines and tunnels, which others on the network cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|cni|tun|utun|tap|wg|tailscale)|VirtualBox|VMware/i;

export function chooseAddress(text: string): string {
  const address = text.trim().replace(/^\[(.*)\]$/, "$1");
  if (address === "localhost") return LOOPBACK;
  if (isIP(address) && !address.includes("%")) return address;
  throw new BadChoice(
    `--listen takes an address of this machine, such as 192.168.1.5, or 0.0.0.0 for them all, not "${clip(text, 60)}".`,
  );
}

export function isLoopback(address: string): boolean {
  return address === "::1" || /^(::ffff:)?127\./.test(address);
}

/** This machine's external IPv4 addresses, with real interfaces before virtual ones. */
export function ownAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}

/** The address to put in the link, for a server that listens on `address`. */
export function reachableAt(address: string, own = ownAddresses): string {
  return address === "0.0.0.0" || address === "::" ? (own()[0] ?? LOOPBACK) : address;
}
