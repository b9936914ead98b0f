import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { PHONE, useServer, visit } from "../support/browser.js";
import { tapLink } from "../support/frames.js";

/** WCAG's ratio between two colours as the browser writes them. */
function contrast(...colours) {
  const [one, other] = colours.map((colour) => {
    const channels = colour.match(/\d+/g).map((channel) => channel / 255);
    const [red, green, blue] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one / other, other / one);
}

describe("access", () => {
  const server = useServer({ solo: true });

  it("needs only a keyboard", async (t) => {
    const eva = await visit(t, server.url);
    const { keyboard } = eva.page;
    await eva.sees("#input:focus");
    await eva.sees("#compass button");
    await eva.reaches("north");
    await keyboard.press("Enter");
    await eva.reads("Light falls");

    await eva.reaches("sable brush");
    await keyboard.press("Enter");
    await keyboard.press("Escape");
    assert.equal(await eva.focus(), "sable brush");
    for (const key of ["Enter", "ArrowDown", "ArrowUp", "Enter"]) await keyboard.press(key);
    await eva.reads("three hairs");

    await eva.reaches("Studio (you are here)", "Shift+Tab");
    await eva.reaches("Go to: Hall", "ArrowDown");
    await keyboard.press("Enter");
    await eva.sees("#room", "Hall");

    // Typing goes to the input from anywhere.
    await keyboard.type("x mural\n");
    await eva.reads("mostly blue");
  });

  it("passes axe in a fight, with nine distinct and readable styles, in both themes", async (t) => {
    const eva = await visit(t, server.url, { colorScheme: "dark" });
    await eva.does("paint", "A stroke of error.");
    await eva.does("east", "Gravel");
    await eva.types("wait");
    await eva.sees(".gauge.blow", /\d+ units/);
    const papers = new Set();
    for (const theme of ["dark", "light"]) {
      await eva.sees(`html[data-theme=${theme}]`);
      await eva.findsNoBarriers();
      const paper = await eva.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const strokes = eva.page.locator("#story :is(p, h2)", { hasText: "A stroke of" });
      const inks = await strokes.evaluateAll((all) => all.map((stroke) => getComputedStyle(stroke).color));
      assert.equal(new Set(inks).size, 9);
      assert.deepEqual(inks.filter((ink) => contrast(ink, paper) < 4.5), []);
      const [red, green, blue] = inks[7].match(/\d+/g).map(Number);
      assert.ok(red === green && blue < red, "the world's yellow is still yellow");
      papers.add(paper);
      await eva.button("Dark theme").click();
    }
    assert.equal(papers.size, 2);
  });

  it("moves a gauge in steps for reduced motion, and not at all while time waits", async (t) => {
    const link = tapLink();
    const prepare = (page) => Promise.all([page.clock.install(), link.prepare(page)]);
    const eva = await visit(t, server.url, { prepare, reducedMotion: "reduce" });
    const { clock } = eva.page;
    await eva.sees(".gauge.mp");
    await clock.pauseAt((await eva.page.evaluate(() => Date.now())) + 10_000);
    const scene = {
      type: "scene", room: "Yard", exits: [], things: [], carried: [], hp: [5, 10], mp: [0, 0], score: null,
      enemies: [], blows: [{ attacker: "statue", due: 120 }], busy: null, actions: [], ended: false, now: 100,
    };
    for (const [unitMs, atFirst, later] of [[null, "20 units", "20 units"], [100, "2.0 s", "1.5 s"]]) {
      link.send({ ...scene, unit_ms: unitMs });
      await eva.sees(".gauge.blow", atFirst);
      await clock.runFor(800);
      assert.equal(await eva.page.locator(".gauge.blow .figure").textContent(), later);
    }
    assert.equal(await eva.page.locator(".gauge.mp").count(), 0);
  });

  it("fits a phone, and raises its keyboard only when asked", async (t) => {
    const eva = await visit(t, `${server.url}?lang=es`, PHONE);
    const overflowing = () =>
      eva.page.evaluate(() =>
        [...document.querySelectorAll("html, body, header, main, #status, #reader, #dock, #fight, #panel")]
          .filter((part) => part.scrollWidth > Math.min(part.clientWidth, 320))
          .map((part) => part.id || part.tagName),
      );
    await eva.button("norte", "#quick-exits").tap();
    await eva.reads("La luz cae");
    await eva.button("Mapa y objetos").tap();
    await eva.button("pincel", "#things").tap();
    assert.deepEqual(await overflowing(), []);
    await eva.page.getByRole("menuitem").first().tap();
    await eva.sees(".echo", "pincel");
    assert.notEqual(await eva.focus(), "input");

    await eva.input.tap();
    await eva.seesNo("#panel");
    await eva.types(`decir ${"a".repeat(200)}`);
    await eva.does("sur", "Vestíbulo");
    await eva.does("este", "Gravel");
    await eva.types("esperar");
    await eva.sees(".gauge.blow");
    await eva.button("Menú").tap();
    await eva.button("Guardar").waitFor();
    assert.deepEqual(await overflowing(), []);
    await eva.findsNoBarriers();
  });
});
