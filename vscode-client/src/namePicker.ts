import * as vscode from "vscode";
import { withoutIcons } from "./messages";
import type { Name } from "./protocol";

interface Item extends vscode.QuickPickItem {
  /** Absent where it is what the user has typed. */
  value?: string;
}

/**
 * Asks for one of some names, or for any other that the user types.
 *
 * @param none labels an entry that gives the empty string
 */
export function pickName(
  title: string,
  placeholder: string,
  names: Name[],
  none?: string,
): Promise<string | undefined> {
  const listed: Item[] = [
    ...(none ? [{ label: `$(discard) ${none}`, value: "" }] : []),
    ...names.map(({ name, description }) => ({
      label: withoutIcons(name),
      description: withoutIcons(description),
      value: name,
    })),
  ];
  const picker = vscode.window.createQuickPick<Item>();
  Object.assign(picker, { title, placeholder, items: listed });
  picker.onDidChangeValue((text) => {
    const value = text.trim();
    const isNew = value !== "" && !listed.some((item) => item.value === value);
    // With no label to match it sorts last, so that Enter takes a listed name if one fits.
    const typed = {
      label: "$(edit) As typed",
      description: withoutIcons(value),
      alwaysShow: true,
    };
    picker.items = isNew ? [...listed, typed] : listed;
  });
  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      // Enter may come before the list has caught up with the text.
      resolve(picker.selectedItems[0]?.value ?? picker.value.trim());
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}
