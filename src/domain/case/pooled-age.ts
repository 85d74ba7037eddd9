/** HIPAA's Safe Harbor pools all ages over 89, 45 CFR 164.514(b)(2)(i)(C). */
export const OLDEST_AGE = 89;
export const POOLED_AGE = "90 or older";
