/** Of the iframe that Share gives. A race of five seats fits it on a phone. */
export const FRAME_HEIGHT = 680;
