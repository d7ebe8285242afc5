import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { limitStrangers } from "./connection-limit.ts";

test("a crowd loses its own oldest connections, and none that is exempt or from another address", () => {
  const server = new EventEmitter();
  const exempt = limitStrangers(server);
  const connect = (remoteAddress) => {
    const socket = Object.assign(new EventEmitter(), { remoteAddress, open: true });
    socket.destroy = () => Object.assign(socket, { open: false });
    server.emit("connection", socket);
    return socket;
  };
  const [seated, slow, closed] = ["crowd", "guest", "guest"].map(connect);
  exempt(seated);
  closed.emit("close");
  const crowd = Array.from({ length: 300 }, () => connect("crowd"));
  expect([seated.open, slow.open]).toEqual([true, true]);
  expect(crowd.map(({ open }) => open)).toEqual([...Array(45).fill(false), ...Array(255).fill(true)]);
});
