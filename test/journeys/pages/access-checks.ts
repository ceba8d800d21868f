import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** Each of these gives what is wrong with the page as it stands, a line for each element. */

async function axeFindings(page: Page, onlyRules?: string[]) {
  // The builder would load axe again for every check, which takes longer than most checks do.
  const isLoaded = await page.evaluate(() => 'axe' in window);
  const builder = new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined });
  if (onlyRules) builder.withRules(onlyRules);
  // The other mode opens a second page, which Electron cannot.
  const { violations } = await builder.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`),
  );
}

/** All of axe's rules in light, and in dark those that colours can break. */
export async function axeViolations(page: Page) {
  const light = await axeFindings(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await axeFindings(page, ['color-contrast', 'link-in-text-block']);
  await page.emulateMedia({ colorScheme: 'light' });
  return [...light, ...dark.map((line) => `dark ${line}`)];
}

/** Controls that take the focus without showing it, on themselves, their label or their frame. */
export async function unseenFocus(page: Page) {
  // Focus given by script is shown only after a key.
  await page.keyboard.press('Shift');
  return page.evaluate(() => {
    const start = document.activeElement as HTMLElement;
    const scope = document.querySelector('dialog[open], [role=dialog]') ?? document.body;
    const looks = (control: Element) =>
      [control, control.nextElementSibling, control.parentElement]
        .map((element) => element && getComputedStyle(element))
        .map((style) => style && [style.outline, style.boxShadow, style.borderColor].join())
        .join();
    const controls = [
      ...scope.querySelectorAll<HTMLElement>('button, input, select, textarea, [tabindex]'),
    ].filter(
      (control) =>
        control.checkVisibility() &&
        !control.matches(':disabled, [data-reka-focus-guard], [role=tablist], [tabindex="-1"]') &&
        control !== start,
    );
    const unseen = controls.filter((control) => {
      const before = looks(control);
      control.focus({ preventScroll: true });
      const same = looks(control) === before;
      start.focus({ preventScroll: true });
      control.blur();
      return same;
    });
    return unseen.map((control) => `focus unseen: ${control.outerHTML.slice(0, 160)}`);
  });
}

/** Controls that no scrolling brings into sight, and screens that scroll sideways as a whole. */
export function outOfReach(page: Page) {
  return page.evaluate(() => {
    const scope = document.querySelector('dialog[open], [role=dialog]') ?? document.body;
    const wide = [...document.querySelectorAll('html, main, .content')].filter(
      (element) => element.scrollWidth > element.clientWidth + 1,
    );
    const places = [...document.querySelectorAll('*')].map((element) => ({
      element,
      left: element.scrollLeft,
      top: element.scrollTop,
    }));
    const covered = [...scope.querySelectorAll('button, input, select, textarea, [role=option]')].filter(
      (control) => {
        // Until it is typed in, the grid's editor is unseen and lets clicks through to its cell.
        if (!control.checkVisibility() || control.closest('[role=grid], .editor:not(.open)')) return false;
        control.scrollIntoView({ block: 'center', inline: 'center' });
        const { x, y, width, height } = control.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
        return !control.contains(onTop) && !onTop?.closest('[aria-label=Messages], .tip');
      },
    );
    for (const { element, ...place } of places) element.scrollTo(place);
    return [
      ...wide.map((element) => `scrolls sideways: ${element.outerHTML.slice(0, 80)}`),
      ...covered.map((control) => `out of reach: ${control.outerHTML.slice(0, 160)}`),
    ];
  });
}

/** Whether something that asks to move, as a progress bar does, still may. */
export function mayMove(page: Page) {
  return page.evaluate(() => {
    const probe = document.body.appendChild(document.createElement('div'));
    Object.assign(probe.style, { animationDuration: '1s', transitionDuration: '1s' });
    const { animationDuration, transitionDuration } = getComputedStyle(probe);
    probe.remove();
    return animationDuration !== '0s' || transitionDuration !== '0s';
  });
}
