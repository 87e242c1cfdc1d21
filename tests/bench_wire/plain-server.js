// The yardstick: it broadcasts one message, encoded once, for each line of standard input.
const readline = require("readline");
const { WebSocketServer } = require("ws");

const message = JSON.parse(process.argv[2]);
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 4096 }, () =>
  console.log(`listening on ws://127.0.0.1:${server.address().port}`),
);
readline.createInterface(process.stdin).on("line", (line) => {
  message.snapshot.rate = Number(line.split(" ")[1]);
  const bytes = Buffer.from(JSON.stringify(message));
  for (const client of server.clients) client.send(bytes, { binary: false });
});
