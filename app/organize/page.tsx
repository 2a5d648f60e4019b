import { redirect } from "next/navigation";

export default function OrganizePage(): never {
  redirect("/account");
}
