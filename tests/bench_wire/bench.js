// node bench.js WELKIN-SERVER [fanout|hold]
const { once } = require("events");
const { connect, connectMany, makeAdmin, pause, report, startServer, startWelkin } = require("./harness");

const median = (values) => values.sort((one, other) => one - other)[values.length >> 1];

// Gives a function that types `count` changes and times the last one's way to every watcher.
async function stopwatchFor(server) {
  const watchers = await connectMany(server.url, 1000);
  let round = 0;
  let waiting = { mark: "\0" };
  for (const watcher of watchers)
    watcher.on("message", (bytes) => {
      if (!bytes.includes(waiting.mark) || waiting.reached.has(watcher)) return;
      if (waiting.reached.add(watcher).size === watchers.length) waiting.done(performance.now());
    });
  return async (count) => {
    await pause(30);
    const rate = ++round + 0.5;
    const arrived = new Promise((done) => (waiting = { mark: Buffer.from(`"rate":${rate},`), reached: new Set(), done }));
    const lines = Array.from({ length: count }, (_, index) => `weather.rate ${index + 1 < count ? index : rate}`);
    const start = performance.now();
    server.type(lines);
    return (await arrived) - start;
  };
}

async function fanout() {
  const welkin = await startWelkin();
  const probe = await connect(welkin.url);
  welkin.type(["weather.rate 0.25"]);
  const [sample] = await once(probe, "message");
  probe.terminate();
  const plain = await startServer(process.execPath, [`${__dirname}/plain-server.js`, String(sample)]);
  const stopwatches = [await stopwatchFor(welkin), await stopwatchFor(plain)];
  // In turns, so that a busy moment of the machine falls on both.
  const compare = async (count, rounds) => {
    const times = [[], []];
    for (let round = 0; round < rounds; ++round)
      for (const side of [0, 1]) times[side].push(await stopwatches[side](count));
    const [ours, theirs] = times.map(median);
    return [theirs / ours, `${ours.toFixed(1)} ms; Node's ws ${theirs.toFixed(1)} ms`];
  };
  await compare(1, 10);
  const [single, singleText] = await compare(1, 51);
  report("One change to 1,000 watchers", singleText, single >= 1 / 1.2);
  const [burst, burstText] = await compare(100, 9);
  report("The last of 100 changes", `${burstText} (${burst.toFixed(0)}x)`, burst >= 10);
  await Promise.all([welkin.kill(), plain.kill()]);
}

// Each watcher asks for a snapshot every 15 s, as a game does, and one bucket changes each second.
async function hold() {
  const { acl, logIn } = makeAdmin();
  const server = await startWelkin(["--acl", acl]);
  const call = await logIn(server.url);
  for (let bucket = 1; bucket <= 64; ++bucket) await call("setTime", [bucket % 24, 0, 0, bucket]);
  const watchers = await connectMany(server.url, 5000);
  watchers.forEach((watcher, index) => {
    watcher.bucket = 1 + (index % 64);
    watcher.on("message", (bytes) => (watcher.last = bytes));
    watcher.send(JSON.stringify({ event: "welkin:bucket", bucket: watcher.bucket }));
  });
  for (let second = 0; second < 60; ++second) {
    for (let index = second % 15; index < watchers.length; index += 15)
      watchers[index].send(JSON.stringify({ event: "open77:weather:request", requestId: second + 1 }));
    await Promise.all([call("setWeather", ["fog", 10, 1 + second]), pause(1000)]);
  }
  for (let bucket = 1; bucket <= 64; ++bucket) await call("setTimeRate", [bucket, bucket]);
  await pause(2000);
  const isServed = (each) => each.readyState === each.OPEN && JSON.parse(each.last).snapshot.rate === each.bucket;
  const dropped = watchers.length - watchers.filter(isServed).length;
  const peak = server.megabytes("VmHWM");
  report("5,000 watchers over 64 overrides for a minute", `${peak.toFixed(0)} MB at most, ${dropped} dropped`, peak < 300 && !dropped);
}

// Nothing happens but the heartbeat, which the protocol owes each watcher every 5 s.
async function idle() {
  for (const count of [0, 1000]) {
    const server = await startWelkin();
    const watchers = await connectMany(server.url, count);
    await pause(1000);
    const before = server.cpuMilliseconds();
    await pause(20000);
    const share = (server.cpuMilliseconds() - before) / 200;
    report(`Idle with ${watchers.length} watchers`, `${share.toFixed(2)}% of a core`, share < 1);
    await server.kill();
  }
}

(async () => {
  for (const part of [fanout, idle, hold]) if ((process.argv[3] ?? part.name) === part.name) await part();
  process.exit();
})();
