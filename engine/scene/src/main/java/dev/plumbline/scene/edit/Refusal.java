package dev.plumbline.scene.edit;

/** An edit that cannot be made. The message is a sentence for the user, and the document is left as it was. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Refusal(String reason) {
        super(reason);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
