// "banned" is the sheet's owner after a ban.
export const ROLES = ['guest', 'stranger', 'admin', 'banned', 'owner'];

export const OWNER_ONLY = [401, 404, 404, 403, 200];
export const everyone = (status) => ROLES.map(() => status);
