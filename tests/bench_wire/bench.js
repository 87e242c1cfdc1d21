// node bench.js WELKIN-SERVER [fanout|search|idle|hold]
const { once } = require("events");
const fs = require("fs");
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
  const welkin = await startWelkin(["--state", `${makeAdmin().folder}/state.json`]); // So the history is on disk.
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
  report("One change to 1,000 watchers", singleText, single >= 1 / 1.1);
  const [burst, burstText] = await compare(100, 9);
  report("The last of 100 changes", `${burstText} (${burst.toFixed(0)}x)`, burst >= 20);
  await Promise.all([welkin.kill(), plain.kill()]);
}

// A million changes, one every 20 s, in the files that docs/server.md describes. The very first is the only one by Zoe.
function writeHistory(folder, start) {
  const people = ["ann", "bob", "Łukasz", "marshal", "console"];
  const texts = ["rain", "23:00:00", "rate 8", "clock frozen", "new override, 12:00:00, rate 8, clock running, fog, random weather"];
  fs.mkdirSync(folder);
  for (let file = 0; file < 100; ++file) {
    const timeOf = (line) => start + (file * 1e4 + line) * 2e4;
    const lines = Array.from({ length: 1e4 }, (_, line) => {
      const [time, bucket, who] = [timeOf(line), line % 64, file || line ? people[line % 5] : "Zoe"];
      const text = `Bucket ${bucket}: ${texts[Math.floor(line / 7) % 5]}`;
      return [new Date(time).toISOString(), time * 1000, "change", `bucket:${bucket}`, who, "", text].join("\t") + "\n";
    });
    fs.writeFileSync(`${folder}/people-${timeOf(0) * 1000}.tsv`, lines.join(""));
  }
}

// Each question but the first has to read every entry.
async function search() {
  const { acl, folder, logIn } = makeAdmin();
  const start = Date.UTC(2026, 0, 1);
  writeHistory(`${folder}/state.json.history`, start);
  const server = await startWelkin(["--acl", acl, "--state", `${folder}/state.json`]);
  const call = await logIn(server.url);
  const questions = [
    ["the newest", {}, 100],
    ["a word in the oldest entry", { words: ["zoe"] }, 1],
    ["a word that is nowhere", { words: ["sandstorm"] }, 0],
    ["three common words that never meet", { words: ["bucket", "rain", "frozen"] }, 0],
    ["a person", { who: "zoe" }, 1],
    ["a bucket", { scope: "bucket:99" }, 0],
    ["half an hour", { from: start, to: start + 18e5 }, 90],
  ];
  const timeOf = async (ask) => {
    const before = performance.now();
    await ask();
    return performance.now() - before;
  };
  for (const [name, query, expected] of questions) {
    const times = [];
    let found;
    while (times.length < 5) times.push(await timeOf(async () => (found = (await call.history(query)).entries.length)));
    const time = median(times);
    report(`A million entries, ${name}`, `${time.toFixed(0)} ms, ${found} found`, time < 200 && found === expected);
  }

  // Were the search in the watchers' way, a change would wait for half of one.
  const stopwatch = await stopwatchFor(server);
  const changeTime = async () => {
    const times = [];
    while (times.length < 21) times.push(await stopwatch(1));
    return median(times);
  };
  const alone = await changeTime();
  let searches = true;
  const searching = (async () => {
    while (searches) await Promise.all([1, 2].map(() => call.history({ words: ["sandstorm"] })));
  })();
  const beside = await changeTime();
  searches = false;
  await searching;
  report("One change to 1,000 watchers during searches", `${beside.toFixed(1)} ms; without ${alone.toFixed(1)} ms`, beside < 2 * alone);
  await server.kill();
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
  for (const part of [fanout, search, idle, hold]) if ((process.argv[3] ?? part.name) === part.name) await part();
  process.exit();
})();
