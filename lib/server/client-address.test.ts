import { expect, test } from "vitest";
import { clientAddressReader } from "./client-address";

test.each([
  [[], "192.0.2.1", "203.0.113.9", "192.0.2.1"],
  [["127.0.0.1"], "192.0.2.1", "203.0.113.9", "192.0.2.1"],
  [["127.0.0.1"], "127.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9"],
  [["127.0.0.1"], "127.0.0.1", "not an address", "unknown"],
  [[], "::ffff:192.0.2.1", undefined, "192.0.2.1"],
  [[], "2001:db8:1:2:aaaa::1", undefined, "2001:db8:1:2::"],
])("trusting %j, a socket from %s that forwards %s counts as %s", (trusted, remoteAddress, forwarded, expected) => {
  expect(clientAddressReader(trusted)({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } })).toBe(
    expected,
  );
});
