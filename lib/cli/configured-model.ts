import type { Model } from "@/lib/agent/model";
import { readSettings } from "@/lib/platform/settings";

/** The SDK is loaded only when a model is set. */
export async function configuredModel(): Promise<Model | null> {
  const { model } = readSettings();
  return model && (await import("@/lib/platform/openai")).openAiModel(model);
}
