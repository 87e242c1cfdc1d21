// node soak.js WELKIN-SERVER
const { connectMany, makeAdmin, pause, report, startWelkin } = require("./harness");

const { acl, folder, logIn } = makeAdmin();
const serve = () => startWelkin(["--acl", acl, "--state", `${folder}/state.json`]);
const buckets = [1, 2, 3, 4, 5, 6, 7, 8];

// Watchers come, move, ask and go: politely, abruptly, or after having stopped reading.
async function churn(url) {
  const watchers = await connectMany(url, 100);
  watchers.forEach((watcher, index) => {
    watcher.send(JSON.stringify({ event: "welkin:bucket", bucket: index % 10 }));
    watcher.send(JSON.stringify({ event: index % 5 ? "open77:weather:request" : "welkin:hello", requestId: 1 }));
    if (index % 20 === 0) watcher.send(JSON.stringify({ event: "welkin:follow" }));
    if (index % 3 === 0) watcher.pause();
  });
  await pause(20);
  watchers.forEach((watcher, index) => (index % 3 === 1 ? watcher.close() : watcher.terminate()));
}

// How many of the changes that each bucket has counted have no entry. An entry's text gives the rate.
async function missingFromHistory(call, counts) {
  const recorded = new Set();
  for (let after = 0, more = true; more; ) {
    const page = await call.history({ kinds: ["change"], who: "bench", after, limit: 1000 });
    for (const { scope, text } of page.entries) recorded.add(`${scope} ${Math.round(text.match(/rate ([^,]+)/)?.[1] * 1e4)}`);
    [after, more] = [page.entries.at(-1)?.number, page.more];
  }
  let missing = 0;
  for (const [bucket, count] of counts)
    for (let change = 1; change <= count; ++change) if (!recorded.has(`bucket:${bucket} ${change}`)) ++missing;
  return missing;
}

// Rules come and go all the while. One whose removal was under way at a kill may be there or not.
const rules = { kept: new Set(), removed: new Set(), edits: 0, lost: 0 };

async function editRules({ ask }) {
  const listed = ((await ask({ event: "welkin:plan" })).plan?.rules ?? []).map((rule) => rule.number);
  rules.lost += [...rules.kept].filter((number) => !listed.includes(number)).length;
  rules.lost += listed.filter((number) => rules.removed.has(number)).length;
  rules.kept = new Set(listed);
  const command = (line) => ask({ event: "welkin:command", line });
  return async () => {
    for (;;) {
      const oldest = rules.kept.size > 20 && Math.min(...rules.kept);
      rules.kept.delete(oldest);
      const { ok, text, refusal } = await command(
        oldest ? `weather.rule.remove ${oldest}` : "weather.rule.add weather=fog daily 00:00-24:00 Europe/Warsaw bucket=20",
      );
      if (refusal === "connection_lost") return;
      if (!ok) continue;
      ++rules.edits;
      if (oldest) rules.removed.add(oldest);
      else rules.kept.add(Number(text.match(/^rule (\d+)/)[1]));
    }
  };
}

// Each bucket's rate counts its changes, so a restart shows exactly how far it had come.
async function kills() {
  const acknowledged = new Map(buckets.map((bucket) => [bucket, 0]));
  let [epoch, changes, lost, lowEpochs] = [0, 0, 0, 0];
  for (let round = 0; round <= 50; ++round) {
    const server = await serve();
    const call = await logIn(server.url);
    const { authorityEpoch } = (await call("getState", [])).state;
    if (authorityEpoch <= epoch) ++lowEpochs;
    epoch = authorityEpoch;
    for (const bucket of buckets) {
      const count = Math.round(((await call("getState", [bucket])).state?.rate ?? 0) * 1e4);
      if (count < acknowledged.get(bucket)) ++lost;
    }
    const write = async (bucket) => {
      for (;;) {
        const { state, refusal } = await call("setTimeRate", [(acknowledged.get(bucket) + 1) / 1e4, bucket]);
        if (refusal === "connection_lost") return;
        if (!state) continue;
        acknowledged.set(bucket, acknowledged.get(bucket) + 1);
        ++changes;
      }
    };
    const writeRules = await editRules(call);
    const killing = pause(round < 50 ? Math.random() * 300 : 0).then(server.kill);
    await Promise.all([killing, ...buckets.map(write), writeRules(), churn(server.url).catch(() => {})]);
  }
  report("50 kills", `${changes} changes acknowledged, ${lost} lost, ${lowEpochs} epochs too low`, changes && !lost && !lowEpochs);
  report("The rules through them", `${rules.edits} edits acknowledged, ${rules.lost} lost`, rules.edits && !rules.lost);
  const server = await serve();
  const missing = await missingFromHistory(await logIn(server.url), acknowledged);
  report("The history after them", `${missing} acknowledged changes without an entry`, !missing);
  await server.kill();
}

async function memory() {
  const server = await serve();
  const call = await logIn(server.url);
  const spin = async (rounds) => {
    for (let round = 0; round < rounds; ++round)
      await Promise.all([churn(server.url), ...buckets.map((bucket) => call("setWeather", ["rain", round % 300, bucket]))]);
    return server.megabytes("VmRSS");
  };
  const warm = await spin(70);
  const late = await spin(180);
  report("Memory under churn", `${warm.toFixed(1)} MB after 7,000 connections, ${late.toFixed(1)} MB after 25,000`, late < warm + 2);
}

kills().then(memory).then(() => process.exit());
