export const AppleCallbackScreen = (): null => null;
export const GoogleCallbackScreen = AppleCallbackScreen;
