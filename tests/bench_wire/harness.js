// What the wire benchmark and the soak share. Every server here is a child process on a free loopback port.
const { spawn } = require("child_process");
const crypto = require("crypto");
const { once } = require("events");
const fs = require("fs");
const os = require("os");
const readline = require("readline");
const WebSocket = require("ws");

const children = new Set();
process.on("exit", () => children.forEach((child) => child.kill("SIGKILL")));

async function startServer(program, args) {
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
  children.add(child);
  child.on("exit", (status, signal) => {
    children.delete(child);
    if (!child.killed || signal !== "SIGKILL") report("A server", `ended by itself (${signal ?? status})`, false);
  });
  const ended = once(child, "exit").then(() => [""]);
  const [first] = await Promise.race([once(readline.createInterface(child.stdout), "line"), ended]);
  if (!first.startsWith("listening on ")) throw new Error(`${program} did not start`);
  return {
    url: first.split(" ")[2],
    type: (lines) => child.stdin.write(lines.join("\n") + "\n"),
    kill: () => (child.kill("SIGKILL"), ended),
    // Its main thread's time on a CPU so far.
    cpuMilliseconds: () => fs.readFileSync(`/proc/${child.pid}/schedstat`, "utf8").split(" ")[0] / 1e6,
    // `VmRSS` is the memory held now, `VmHWM` the most so far.
    megabytes: (name) => fs.readFileSync(`/proc/${child.pid}/status`, "utf8").match(`${name}:\\s+(\\d+)`)[1] / 1024,
  };
}

async function connect(url) {
  const socket = new WebSocket(url, { perMessageDeflate: false });
  await once(socket, "open");
  socket.on("error", () => {});
  return socket;
}

async function connectMany(url, count) {
  const sockets = [];
  while (sockets.length < count) {
    const batch = Array.from({ length: Math.min(250, count - sockets.length) }, () => connect(url));
    sockets.push(...(await Promise.all(batch)));
  }
  return sockets;
}

// A key and an ACL that lists it, in a folder that goes with this process. `logIn` gives a function that makes calls,
// whose member `history` asks for a page of the history, and `ask` sends any message.
function makeAdmin() {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/welkin-`);
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  const keys = crypto.generateKeyPairSync("ed25519");
  const publicKey = keys.publicKey.export({ type: "spki", format: "der" }).subarray(-32).toString("base64");
  const acl = `${folder}/acl.json`;
  fs.writeFileSync(acl, JSON.stringify({ version: 1, principals: [{ name: "bench", publicKey, role: "admin" }] }));
  async function logIn(url) {
    const socket = await connect(url);
    const pending = new Map();
    let lastId = 0;
    socket.on("message", (bytes) => {
      const message = JSON.parse(bytes);
      pending.get(message.id)?.(message);
      pending.delete(message.id);
    });
    socket.on("close", () => pending.forEach((answer) => answer({ refusal: "connection_lost" })));
    const ask = (message) =>
      new Promise((answer) => {
        if (socket.readyState !== socket.OPEN) return answer({ refusal: "connection_lost" });
        pending.set(++lastId, answer);
        socket.send(JSON.stringify({ ...message, id: lastId }));
      });
    const { nonce } = await ask({ event: "welkin:hello" });
    const proof = Buffer.from(`welkin-identity-1\n${nonce}\ntcp:${new URL(url).host}`);
    const signature = crypto.sign(null, proof, keys.privateKey).toString("base64");
    const { refusal } = await ask({ event: "welkin:identify", publicKey, signature });
    if (refusal) throw new Error(refusal);
    const history = (query) => ask({ event: "welkin:history", ...query });
    return Object.assign((call, args) => ask({ event: "welkin:call", call, args }), { history, ask });
  }
  return { acl, folder, logIn };
}

function report(name, figures, met) {
  console.log(`${name}: ${figures}${met ? "" : "  MISSED"}`);
  if (!met) process.exitCode = 1;
}

module.exports = {
  connect,
  connectMany,
  makeAdmin,
  report,
  startServer,
  startWelkin: (args = []) => startServer(process.argv[2], ["--listen", "127.0.0.1:0", ...args]),
  pause: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
};
