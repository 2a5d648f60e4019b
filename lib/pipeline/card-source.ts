// For code outside the pipeline, which numbers a stored card's sentences as the agent did without importing the agent.
export { cardSource } from "@/lib/agent/card-source";
