declare const forms: Record<string, string[] | undefined>;
export default forms;
